package dev.gavel.site.problem;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.util.ULocale;
import dev.gavel.site.platform.translation.PageLanguages;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** The languages in which someone wants to read a problem, the best first. They need not be languages of the site. */
record LanguageWishes(List<Dialect> wanted) {
    /** A tag with what it leaves unsaid filled in, so that {@code zh} and {@code zh-CN} are equal. */
    record Dialect(String language, String script, String region) {
        private static final Dialect UNKNOWN = new Dialect("", "", "");
        private static final int MAX_TAG_LENGTH = 35;
        private static final LoadingCache<String, Dialect> BY_TAG =
                Caffeine.newBuilder().maximumSize(1000).build(Dialect::parse);

        static Dialect of(String tag) {
            return tag.length() > MAX_TAG_LENGTH ? UNKNOWN : BY_TAG.get(tag);
        }

        private static Dialect parse(String tag) {
            Locale given = Locale.forLanguageTag(tag.replace('_', '-'));
            if (given.getLanguage().isEmpty()) return UNKNOWN;
            ULocale full = ULocale.addLikelySubtags(
                    ULocale.createCanonical(new ULocale(given.getLanguage(), given.getScript(), given.getCountry())));
            // Packages say Norwegian, and browsers say which of its two forms.
            String language = Set.of("nb", "nn").contains(full.getLanguage()) ? "no" : full.getLanguage();
            return new Dialect(language, full.getScript(), full.getCountry());
        }

        /** 0 for another language. */
        private int likeness(Dialect other) {
            if (language.isEmpty() || !language.equals(other.language)) return 0;
            if (!script.equals(other.script)) return 1;
            return region.equals(other.region) ? 3 : 2;
        }
    }

    static final LanguageWishes NONE = new LanguageWishes(List.of());

    /** Of whoever sent the request that this thread serves. */
    static LanguageWishes ofReader() {
        if (!(RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current)) return NONE;
        HttpServletRequest request = current.getRequest();
        if (request.getAttribute(LanguageWishes.class.getName()) instanceof LanguageWishes known) return known;
        var wishes = new LanguageWishes(PageLanguages.preferences(request).stream()
                .map(locale -> Dialect.of(locale.toLanguageTag()))
                .distinct()
                .toList());
        request.setAttribute(LanguageWishes.class.getName(), wishes);
        return wishes;
    }

    /** Without the wishes for other languages than these, which could change no choice among them. */
    LanguageWishes within(Set<String> languages) {
        return new LanguageWishes(wanted.stream()
                .filter(dialect -> languages.contains(dialect.language()))
                .toList());
    }

    /** Like {@link #best}, but a choice that was made on the page comes first. */
    Optional<String> best(List<String> tags, @Nullable String chosen) {
        if (chosen == null) return best(tags);
        var withChoice = new LanguageWishes(
                Stream.concat(Stream.of(Dialect.of(chosen)), wanted.stream()).toList());
        return tags.stream().filter(chosen::equalsIgnoreCase).findFirst().or(() -> withChoice.best(tags));
    }

    /** The tag that is closest to the first wish that any of them meets. */
    Optional<String> best(List<String> tags) {
        for (Dialect wish : wanted) {
            String best = null;
            int most = 0;
            for (String tag : tags) {
                int likeness = wish.likeness(Dialect.of(tag));
                if (likeness > most) {
                    best = tag;
                    most = likeness;
                }
            }
            if (best != null) return Optional.of(best);
        }
        return Optional.empty();
    }
}
