package inkdigits.gui.view;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.prefs.Preferences;

/** Light or dark. The colours are in the properties files under {@code themes/}. */
public enum Theme {
    LIGHT,
    DARK;

    private static final Preferences PREFERENCES = Preferences.userNodeForPackage(Theme.class);

    static {
        FlatLaf.registerCustomDefaultsSource("inkdigits.gui.themes");
    }

    public static Theme loadSaved() {
        return PREFERENCES.getBoolean("dark", false) ? DARK : LIGHT;
    }

    public void apply() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    static void toggle() {
        PREFERENCES.putBoolean("dark", loadSaved() == LIGHT);
        loadSaved().apply();
    }
}
