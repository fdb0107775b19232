"""A test certificate authority, and a server and a client certificate signed by it."""

import trustme
from cryptography.hazmat.primitives import serialization


def write_certificates(directory):
    """Write `ca.pem`, and the `.pem` and `.key` files of `server` and `client`, to `directory`."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(directory / "ca.pem")
    for name in ("server", "client"):
        certificate = authority.issue_cert("127.0.0.1", common_name=name)
        certificate.cert_chain_pems[0].write_to_path(directory / f"{name}.pem")
        key = _convert_to_pkcs8(certificate.private_key_pem.bytes())
        (directory / f"{name}.key").write_bytes(key)
    return directory


def _convert_to_pkcs8(key):
    """The Java client accepts only PKCS #8, and trustme writes SEC 1."""
    return serialization.load_pem_private_key(key, None).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
