import module java.base;

/** Adds the certificates on standard input to the running JDK's trust store. */
void main() throws Exception {
    var file = new File(System.getProperty("java.home"), "lib/security/cacerts");
    char[] password = "changeit".toCharArray();
    var store = KeyStore.getInstance(file, password);
    var certificates = CertificateFactory.getInstance("X.509").generateCertificates(System.in);
    for (var certificate : certificates) {
        store.setCertificateEntry("machine-" + store.size(), certificate);
    }
    // Replace the file instead of overwriting it: it may be a hard link into a package cache.
    file.delete();
    try (var out = new FileOutputStream(file)) {
        store.store(out, password);
    }
}
