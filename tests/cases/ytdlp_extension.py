"""A file that a server hands out as .php should still get its name."""

from yt_dlp.utils import replace_extension

assert replace_extension("clip.part", "php") == "clip.php"
