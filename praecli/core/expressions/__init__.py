"""Plain dice expressions, such as 90+6d10, 4d6dl1 and (2d4+1)*3."""
