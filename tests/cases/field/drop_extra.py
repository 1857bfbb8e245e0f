import sys
import voluptuous as vol

schema = vol.Schema({
    vol.Exclusive("password", "login"): str,
    vol.Optional("verify", default=False): bool,
}, extra=vol.REMOVE_EXTRA)

has_login = vol.Schema({vol.Required(vol.Any("password", "token")): object}, extra=vol.ALLOW_EXTRA)

try:
    print(vol.All(has_login, schema)({"password": "hunter2", "verify": True}))
except vol.Invalid as e:
    print("rejected:", e)
    sys.exit(1)
