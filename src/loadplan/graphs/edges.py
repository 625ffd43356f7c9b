"""The graph's edges. The graph, the middleware and the viewer all read them here."""

EDGES: dict[str, tuple[str, ...]] = {
    "admit": ("eligibility", "retrieve", "compact"),
    "retrieve": ("eligibility",),
    "eligibility": ("pack",),
    "pack": ("generate", "validate"),
    "generate": ("validate", "gate", "eligibility", "compact"),
    "gate": ("approve", "execute"),
    "approve": ("gate",),
    "execute": ("eligibility", "gate", "compact", "validate"),
    "compact": ("eligibility", "retrieve"),
    "validate": ("eligibility", "end"),
}
"""The nodes that may follow each node, the usual one first."""
