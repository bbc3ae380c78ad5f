"""The scenario editor. Each page is a function from `EditorState`, or from the part of it that it needs, to HTML."""
