"""What a pack's module file adds: documents, charts, a legend, and components from the editor."""
