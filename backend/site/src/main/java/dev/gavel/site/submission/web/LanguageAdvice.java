package dev.gavel.site.submission.web;

import dev.gavel.language.Language;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.translation.PageLanguages;
import java.util.List;
import org.springframework.stereotype.Component;

/** The help of a programming language in the reader's language, unless an admin has written their own. */
@Component
class LanguageAdvice {
    private static final List<String> KEYS = List.of(
            "help.advice.cpp",
            "help.advice.c",
            "help.advice.java",
            "help.advice.python",
            "help.advice.python2",
            "help.advice.javascript",
            "help.advice.rust",
            "help.advice.go",
            "help.advice.kotlin");

    private final PageLanguage english;

    LanguageAdvice(PageLanguages languages) {
        english = languages.english();
    }

    /** Goes by the text and not by the id, since a language can inherit its help from another. */
    public String on(Language language) {
        String help = language.help().strip();
        return KEYS.stream()
                .filter(key -> english.text(key).equals(help))
                .findFirst()
                .map(Messages::text)
                .orElse(help);
    }
}
