# Zensical builds the manual from this file.
site_name: Loadplan
use_directory_urls: false  # So that the site opens from disk, with no server.

theme:
  font: false
  features: [content.code.copy, navigation.sections]

markdown_extensions:
  - tables
  - pymdownx.superfences:
      custom_fences:
        - name: mermaid
          class: mermaid
          format: !!python/name:pymdownx.superfences.fence_code_format

nav:
  - index.md
  - tutorial.md
  - concepts.md
  - Build:
      - porting.md
      - models.md
      - documents.md
      - retrieval.md
      - answers.md
      - actions.md
      - subagents.md
      - mcp.md
      - compaction.md
      - memory.md
      - redaction.md
      - extending.md
  - Run:
      - deployment.md
      - listings.md
      - erasure.md
      - viewer.md
      - evals.md
  - Reference:
      - api.md
      - cli.md
      - policy.md
      - benchmarks.md
      - limits.md
