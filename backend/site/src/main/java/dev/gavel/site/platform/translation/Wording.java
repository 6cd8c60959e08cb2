package dev.gavel.site.platform.translation;

import com.ibm.icu.text.MessageFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One message in one language, whose rules for plurals and numbers it follows. */
final class Wording {
    private final String pattern;
    private final Locale locale;
    private final @Nullable Wording english;
    private @Nullable MessageFormat format;

    Wording(String pattern, Locale locale, @Nullable Wording english) {
        this.english = english;
        this.pattern = pattern;
        this.locale = locale;
    }

    String pattern() {
        return pattern;
    }

    /** With no arguments it is the pattern itself, in which Bean Validation can still fill in {@code {max}}. */
    String with(@Nullable Object... arguments) {
        if (arguments.length == 0) return pattern;
        try {
            return format(arguments);
        } catch (IllegalArgumentException e) {
            // Only now does it show that an admin's file asks for the plural of what is not a number.
            if (english == null) throw e;
            return english.with(arguments);
        }
    }

    /** ICU's formats are not safe to share. */
    private synchronized String format(@Nullable Object[] arguments) {
        if (format == null) format = new MessageFormat(pattern, locale);
        return format.format(arguments);
    }
}
