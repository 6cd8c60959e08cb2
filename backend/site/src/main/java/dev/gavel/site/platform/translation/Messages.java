package dev.gavel.site.platform.translation;

import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;

/** Texts in the language of the request that this thread serves. The API, and work outside a request, get English. */
public final class Messages {
    private Messages() {}

    public static PageLanguage language() {
        return LocaleContextHolder.getLocaleContext() instanceof PageLanguage language
                ? language
                : BuiltInMessages.english();
    }

    public static String text(String key, @Nullable Object... arguments) {
        return language().text(key, arguments);
    }
}
