"""Reports as text. A view takes a report and gives lines, which may hold colour codes."""
