package inkdigits.gui.widgets;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** The program's icon: a handwritten seven. */
public final class Logo {
    private Logo() {}

    public static List<Image> createIcons() {
        return IntStream.of(16, 32, 64, 256).mapToObj(Logo::render).toList();
    }

    public static Image render(int side) {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = Style.createSmoothGraphics(image.getGraphics());
        g.scale(side / 100.0, side / 100.0);
        g.setColor(new Color(0x2563eb));
        g.fillRoundRect(2, 2, 96, 96, 40, 40);
        var seven = new Path2D.Double();
        seven.moveTo(27, 29);
        seven.quadTo(50, 29, 71, 23);
        seven.quadTo(51, 50, 45, 80);
        seven.moveTo(36, 55);
        seven.lineTo(70, 51);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(10, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(seven);
        g.dispose();
        return image;
    }
}
