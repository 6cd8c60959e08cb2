package dev.gavel.site.platform.translation;

import java.text.MessageFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.context.support.AbstractMessageSource;
import org.springframework.stereotype.Component;

/** Gives Spring and Thymeleaf our bundles. Spring's own sources format with the JDK, which knows no plural rules. */
@Component("messageSource")
class BundleMessageSource extends AbstractMessageSource {
    private final PageLanguages languages;

    BundleMessageSource(PageLanguages languages) {
        this.languages = languages;
    }

    @Override
    protected @Nullable String getMessageInternal(
            @Nullable String key, @Nullable Object @Nullable [] arguments, @Nullable Locale locale) {
        PageLanguage language =
                locale == null ? languages.english() : languages.find(locale).orElse(languages.english());
        if (key == null || !language.has(key)) return null;
        return arguments == null ? language.text(key) : language.text(key, arguments);
    }

    /** Only the method above would call it. */
    @Override
    protected @Nullable MessageFormat resolveCode(String key, Locale locale) {
        return null;
    }
}
