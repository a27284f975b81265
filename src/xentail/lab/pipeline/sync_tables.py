from xentail.lab.workspace.stage import Kind

KINDS: dict[str, Kind] = {}
