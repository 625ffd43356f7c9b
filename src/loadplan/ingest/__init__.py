"""Files and documents in, versioned passages out."""
