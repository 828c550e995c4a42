"""Playing a journey many times over, on a copy of the campaign and with dice of its own."""
