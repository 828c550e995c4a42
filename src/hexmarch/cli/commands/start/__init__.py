"""Getting started: making a campaign, serving it, and setting up the shell."""
