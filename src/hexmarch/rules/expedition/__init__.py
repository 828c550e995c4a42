"""The calendar, weather, encounters and supplies that both sources leave to the GM. All house."""
