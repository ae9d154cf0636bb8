"""Games as text: saved, pasted or typed."""
