package dev.gavel.site.platform.translation;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContext;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.LocaleContextResolver;

/** Tells controllers and views the reader's language. */
@Component(DispatcherServlet.LOCALE_RESOLVER_BEAN_NAME)
class ReaderLocaleResolver implements LocaleContextResolver {
    private final PageLanguages languages;

    ReaderLocaleResolver(PageLanguages languages) {
        this.languages = languages;
    }

    @Override
    public LocaleContext resolveLocaleContext(HttpServletRequest request) {
        return languages.of(request);
    }

    @Override
    public void setLocaleContext(
            HttpServletRequest request, @Nullable HttpServletResponse response, @Nullable LocaleContext context) {
        throw new UnsupportedOperationException("A reader's choice is kept by LanguageCookie");
    }
}
