"""One folder a feature, with its scene, panels, dialogs and words side by side."""
