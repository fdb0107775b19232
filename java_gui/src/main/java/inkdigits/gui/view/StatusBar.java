package inkdigits.gui.view;

import inkdigits.gui.widgets.Style;
import inkdigits.v1.ReadResponse;
import java.awt.BorderLayout;
import java.time.Duration;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** Shows the connection state, and the last request's latency and memory usage. */
final class StatusBar {
    private final JPanel panel = new JPanel(new BorderLayout(Style.scale(12), 0));
    private final JLabel connection = Style.createLabel(Style.SECONDARY_TEXT);
    private final JLabel usageLabel = Style.createLabel(Style.SECONDARY_TEXT);
    private final String address;

    StatusBar(String address) {
        this.address = address;
        connection.setText("Connecting to " + address);
        usageLabel.setHorizontalAlignment(SwingConstants.RIGHT);
        panel.add(connection, BorderLayout.WEST);
        panel.add(usageLabel);
    }

    JPanel getPanel() {
        return panel;
    }

    String getConnectionText() {
        return connection.getText();
    }

    String getUsageText() {
        return usageLabel.getText();
    }

    void showConnection(boolean connected) {
        connection.setText(
                connected
                        ? "Connected to " + address
                        : "No server at " + address + ". Your drawing is kept; trying again");
        Style.applyStyle(
                connection,
                connected ? Style.SECONDARY_TEXT : "font: -1 bold; foreground: $Ink.error");
        if (!connected) {
            usageLabel.setText(" ");
        }
    }

    void showUsage(ReadResponse response, Duration roundTrip) {
        var usage = response.getUsage();
        usageLabel.setText(String.format(
                "Round trip %s  ·  in the server %s, preprocessing %s  ·  resident %s (%+.1f MB)",
                Style.formatMilliseconds(roundTrip.toNanos() / 1e9),
                Style.formatMilliseconds(usage.getTotalSeconds()),
                Style.formatMilliseconds(response.getResult().getPreprocessingSeconds()),
                Style.formatMegabytes(usage.getResidentBytes()),
                usage.getResidentChangeBytes() / 1e6));
    }
}
