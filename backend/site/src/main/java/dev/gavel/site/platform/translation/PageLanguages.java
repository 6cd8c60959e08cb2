package dev.gavel.site.platform.translation;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** The languages that this site has, and which of them a request gets. */
@Component
public class PageLanguages {
    private static final int MAX_PREFERENCES = 20;
    private static final Logger log = LoggerFactory.getLogger(PageLanguages.class);

    private final Map<Locale, PageLanguage> languages = new LinkedHashMap<>();
    private final PageLanguage english;

    /** A judge may share the web nodes' settings, but not their files. */
    PageLanguages(@Value("${gavel.translations:}") String folder, @Value("${gavel.web:true}") boolean servesPages) {
        Map<String, Map<String, String>> patterns = new TreeMap<>();
        BuiltInMessages.TAGS.forEach(tag -> patterns.put(tag, BuiltInMessages.patterns(tag)));
        if (servesPages && !folder.isBlank()) {
            for (TranslationFile file : TranslationFile.readAll(Path.of(folder))) {
                file.faults().forEach(fault -> log.warn("Left out of {}: {}", file.path(), fault));
                patterns.computeIfAbsent(file.locale().toLanguageTag(), _ -> new HashMap<>())
                        .putAll(file.patterns());
            }
        }
        english = new PageLanguage(Locale.ENGLISH, patterns.getOrDefault("en", Map.of()), BuiltInMessages.english());
        languages.put(Locale.ENGLISH, english);
        patterns.forEach((tag, texts) ->
                languages.computeIfAbsent(Locale.forLanguageTag(tag), it -> new PageLanguage(it, texts, english)));
    }

    /** English first. */
    public List<PageLanguage> all() {
        return List.copyOf(languages.values());
    }

    public PageLanguage english() {
        return english;
    }

    /** The closest one: {@code es-MX} finds {@code es}, and {@code pt} finds {@code pt-BR}. */
    public Optional<PageLanguage> find(String tag) {
        return find(Locale.forLanguageTag(tag));
    }

    Optional<PageLanguage> find(Locale wanted) {
        return Optional.ofNullable(languages.get(wanted))
                .or(() -> Optional.ofNullable(languages.get(Locale.of(wanted.getLanguage(), wanted.getCountry()))))
                .or(() -> languages.values().stream()
                        .filter(language -> language.locale().getLanguage().equals(wanted.getLanguage()))
                        .findFirst());
    }

    /** Programs read the API's texts, so they do not change with a header, or with an admin's file. */
    public PageLanguage of(HttpServletRequest request) {
        if (isForPrograms(request)) return BuiltInMessages.english();
        for (Locale wanted : preferences(request)) {
            Optional<PageLanguage> found = find(wanted);
            if (found.isPresent()) return found.get();
        }
        return english;
    }

    /** What the reader chose, and then what their browser asks for, whether the site has those languages or not. */
    public static List<Locale> preferences(HttpServletRequest request) {
        List<Locale> wanted = new ArrayList<>();
        LanguageCookie.read(request).map(Locale::forLanguageTag).ifPresent(wanted::add);
        // Without the header, the servlet would answer with the server's own locale.
        if (request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) != null) {
            Collections.list(request.getLocales()).stream()
                    .limit(MAX_PREFERENCES)
                    .forEach(wanted::add);
        }
        return wanted;
    }

    private static boolean isForPrograms(HttpServletRequest request) {
        String path = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String failed
                ? failed
                : request.getRequestURI();
        return path.equals("/api") || (path.startsWith("/api/") && !path.equals("/api/docs"));
    }
}
