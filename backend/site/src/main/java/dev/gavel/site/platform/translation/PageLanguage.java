package dev.gavel.site.platform.translation;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContext;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.util.StringUtils;

/** A language in which the site speaks, with all its texts. A site has one object for each, so it can key a cache. */
public final class PageLanguage implements LocaleContext {
    static final String NAME_KEY = "language.name";

    private final Locale locale;
    private final String name;
    private final Map<String, Wording> wordings = new HashMap<>();
    private final LocalizedNumberFormatter numbers;

    /** @param fallback has the texts that these patterns lack */
    PageLanguage(Locale locale, Map<String, String> patterns, @Nullable PageLanguage fallback) {
        this.locale = locale;
        this.name = patterns.getOrDefault(NAME_KEY, StringUtils.capitalize(locale.getDisplayName(locale)));
        this.numbers = NumberFormatter.withLocale(locale);
        if (fallback != null) wordings.putAll(fallback.wordings);
        patterns.forEach((key, pattern) -> wordings.put(key, new Wording(pattern, locale, wordings.get(key))));
    }

    /** Such as {@code ru} or {@code pt-BR}. */
    public String tag() {
        return locale.toLanguageTag();
    }

    public Locale locale() {
        return locale;
    }

    @Override
    public Locale getLocale() {
        return locale;
    }

    /** What its own speakers call it. */
    public String name() {
        return name;
    }

    public boolean has(String key) {
        return wordings.containsKey(key);
    }

    public String text(String key, @Nullable Object... arguments) {
        Wording wording = wordings.get(key);
        if (wording == null) throw new IllegalArgumentException("There is no message " + key);
        return wording.with(arguments);
    }

    /** 12,345 or 12 345 */
    public String number(long value) {
        return numbers.format(value).toString();
    }

    /** Does work in which {@link Messages} speaks this language: for another reader, or on another thread. */
    public <T> T call(Supplier<T> work) {
        LocaleContext before = LocaleContextHolder.getLocaleContext();
        LocaleContextHolder.setLocaleContext(this);
        try {
            return work.get();
        } finally {
            LocaleContextHolder.setLocaleContext(before);
        }
    }

    SortedMap<String, String> patterns() {
        SortedMap<String, String> patterns = new TreeMap<>();
        wordings.forEach((key, wording) -> patterns.put(key, wording.pattern()));
        return patterns;
    }

    @Override
    public String toString() {
        return tag();
    }
}
