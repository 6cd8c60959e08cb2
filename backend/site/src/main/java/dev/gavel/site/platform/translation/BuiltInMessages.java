package dev.gavel.site.platform.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** The bundles that come with Gavel. */
final class BuiltInMessages {
    static final List<String> TAGS = List.of("en", "es", "ru", "zh");

    private static final PageLanguage ENGLISH = new PageLanguage(Locale.ENGLISH, patterns("en"), null);

    private BuiltInMessages() {}

    static PageLanguage english() {
        return ENGLISH;
    }

    /** Those of all features together; none for a language that is not built in. */
    static Map<String, String> patterns(String tag) {
        Map<String, String> patterns = new HashMap<>();
        try {
            for (Resource bundle : new PathMatchingResourcePatternResolver(BuiltInMessages.class.getClassLoader())
                    .getResources("classpath*:messages/*/" + tag + ".properties")) {
                Properties texts = PropertiesLoaderUtils.loadProperties(new EncodedResource(bundle, UTF_8));
                texts.stringPropertyNames().forEach(key -> patterns.put(key, texts.getProperty(key)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return patterns;
    }
}
