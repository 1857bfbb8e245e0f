from box import Box

cfg = Box(default_box=True, box_dots=True)
cfg.setdefault("port", 5432)
print(cfg)
assert cfg.port == 5432, "setdefault did not set anything"
