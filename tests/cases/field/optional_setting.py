from omegaconf import OmegaConf

cfg = OmegaConf.create({"trainer": {"epochs": 3}})

if cfg.trainer.clip_norm is None:
    print("no clipping")
else:
    raise SystemExit("clip_norm was never set")
