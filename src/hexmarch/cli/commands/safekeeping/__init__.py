"""Safekeeping: undo, save points, backups and checks."""
