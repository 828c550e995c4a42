"""The local web app: a thin face on `Campaign`, for the GM and for the players."""
