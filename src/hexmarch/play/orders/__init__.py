"""The orders, by subject. Any `Order` in a module here can be given from every interface."""
