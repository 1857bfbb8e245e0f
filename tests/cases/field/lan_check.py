from netaddr import IPAddress

for host in ["10.4.0.17", "192.168.30.2", "172.20.1.1"]:
    ip = IPAddress(host)
    print(host, "internal" if ip.is_private() else "external")
