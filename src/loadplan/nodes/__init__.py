"""The graph's ten nodes, one a file. Each returns the name of the node that comes next."""

from loadplan.nodes import (
    admit,
    approve,
    compact,
    eligibility,
    execute,
    gate,
    generate,
    pack,
    retrieve,
    validate,
)

NODES = {
    node.name: node
    for node in (
        admit.admit,
        retrieve.retrieve,
        eligibility.eligibility,
        pack.pack,
        generate.generate,
        gate.gate,
        approve.approve,
        execute.execute,
        compact.compact,
        validate.validate,
    )
}
