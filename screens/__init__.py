"""All that a person sees: the Flet app, its server and the command line."""
