package inkdigits.gui.remote;

import io.grpc.ChannelCredentials;
import io.grpc.ClientInterceptor;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.MetadataUtils;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Option;

/** The server's address and the TLS options. The bearer token is $INKDIGITS_TOKEN. */
public final class ServerOptions {
    private static final String LOOPBACK = "(localhost|127(\\.\\d+){3}|\\[::1]):\\d+";

    @Option(names = "--server", paramLabel = "HOST:PORT", description = "Default: ${DEFAULT-VALUE}")
    private String address = "127.0.0.1:50051";

    @Option(names = "--tls", description = "Use TLS, trusting the system's authorities.")
    private boolean tls;

    @Option(names = "--tls-ca", description = "Use TLS, trusting this authority.")
    private File authority;

    @Option(names = "--tls-cert", description = "Our certificate chain, in PEM.")
    private File certificate;

    @Option(names = "--tls-key", description = "Its private key, in PKCS #8 PEM.")
    private File key;

    @Option(
            names = "--plaintext-token",
            description = "Send the token without TLS: a service mesh encrypts it.")
    private boolean plaintextToken;

    public ManagedChannel openChannel() throws IOException {
        boolean secure = tls || authority != null || certificate != null;
        var channel = Grpc.newChannelBuilder(
                        address,
                        secure ? createTlsCredentials() : InsecureChannelCredentials.create())
                .maxInboundMessageSize(Integer.MAX_VALUE)
                // Keepalive pings detect a half-open connection.
                .keepAliveTime(10, TimeUnit.SECONDS)
                .keepAliveTimeout(10, TimeUnit.SECONDS)
                .keepAliveWithoutCalls(true)
                .idleTimeout(365, TimeUnit.DAYS);
        String token = System.getenv().getOrDefault("INKDIGITS_TOKEN", "").strip();
        if (!token.isEmpty()) {
            if (!secure && !plaintextToken && !address.matches(LOOPBACK)) {
                throw new IOException("the token would be sent in plaintext; use TLS");
            }
            channel.intercept(createBearerInterceptor(token));
        }
        return channel.build();
    }

    static ClientInterceptor createBearerInterceptor(String token) {
        var headers = new Metadata();
        var name = Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
        headers.put(name, "Bearer " + token);
        return MetadataUtils.newAttachHeadersInterceptor(headers);
    }

    private ChannelCredentials createTlsCredentials() throws IOException {
        if ((certificate == null) != (key == null)) {
            throw new IOException("--tls-cert and --tls-key must be given together");
        }
        var credentials = TlsChannelCredentials.newBuilder();
        if (authority != null) {
            credentials.trustManager(authority);
        }
        if (certificate != null) {
            if (!Files.readString(key.toPath()).contains("BEGIN PRIVATE KEY")) {
                throw new IOException(key + " is not an unencrypted PKCS #8 key; "
                        + "convert it with `openssl pkcs8 -topk8 -nocrypt`");
            }
            credentials.keyManager(certificate, key);
        }
        return credentials.build();
    }
}
