"""Makes what ships in assets/, sounds/ and docs/."""
