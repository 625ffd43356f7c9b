"""The graph's edges. The graph, the middleware and the viewer all read them here."""

EDGES: dict[str, tuple[str, ...]] = {
    "admit": ("eligibility", "retrieve", "compact"),
    "retrieve": ("eligibility", "validate"),
    "eligibility": ("pack",),
    "pack": ("generate", "validate"),
    "generate": ("validate", "gate", "eligibility", "compact"),
    "gate": ("approve", "execute"),
    "approve": ("gate",),
    "execute": ("eligibility", "gate", "retrieve", "compact", "validate"),
    "compact": ("eligibility", "retrieve"),
    "validate": ("eligibility", "retrieve", "end"),
}
"""The nodes that may follow each node, the usual one first."""
