"""gettext, and the sentences for values from the layers below: reasons, faults, names."""
