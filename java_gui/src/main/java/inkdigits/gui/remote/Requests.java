package inkdigits.gui.remote;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.v1.Drawing;
import inkdigits.v1.Ink;
import inkdigits.v1.ReadOptions;
import java.awt.geom.AffineTransform;

/** Converts the canvas's content to request messages. */
public final class Requests {
    private Requests() {}

    /** Returns options that select the displayed page and its rotation. */
    public static ReadOptions buildPageOptions(CanvasContent content) {
        var options = ReadOptions.newBuilder().setFirstPage(content.page()).setPageCount(1);
        return (content.turn() == null ? options : options.setTurn(content.turn())).build();
    }

    /** Normalises strokes to the unit box, so that the window's size does not affect the result. */
    public static Ink buildInk(CanvasContent content, int penWidth) {
        if (content.isPicture()) {
            return Ink.newBuilder().setPicture(content.picture()).build();
        }
        AffineTransform box = content.getUnitToCanvasTransform();
        var drawing = Drawing.newBuilder().setPenWidth(penWidth / box.getScaleX());
        for (var stroke : content.strokes()) {
            var message = drawing.addStrokesBuilder();
            for (var point : stroke.points()) {
                message.addCoordinates((point.getX() - box.getTranslateX()) / box.getScaleX());
                message.addCoordinates((point.getY() - box.getTranslateY()) / box.getScaleY());
            }
        }
        return Ink.newBuilder().setDrawing(drawing).build();
    }
}
