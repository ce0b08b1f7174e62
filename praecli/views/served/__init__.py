"""The pages of `serve`. Each is a frame, and parts that its script replaces as they change."""
