import os
import tempfile
import threading

from filelock import FileLock

path = os.path.join(tempfile.mkdtemp(), "job.lock")

# main thread takes it, the worker gives it back when the job is done
held = FileLock(path)
held.acquire()
worker = threading.Thread(target=held.release)
worker.start()
worker.join()

# next job. in prod there is no timeout and it just sits here
with FileLock(path, timeout=1):
    print("got it")
