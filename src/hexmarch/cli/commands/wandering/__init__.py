"""Wandering encounters: the checks, and the tables that they roll on."""
