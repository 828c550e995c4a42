"""Moving the party and passing its time: setting out, marching, arriving, camping and bearings."""
