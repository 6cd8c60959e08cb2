package dev.gavel.site.platform.web;

import jakarta.servlet.http.HttpServletRequest;

/** Lets a filter that refuses a request have a template of its own shown in place of the usual error page. */
public final class ErrorView {
    private static final String ATTRIBUTE = ErrorView.class.getName();

    private ErrorView() {}

    /** Call it before {@code sendError}. The template gets the message as {@code detail}. */
    public static void use(HttpServletRequest request, String template) {
        request.setAttribute(ATTRIBUTE, template);
    }

    static String of(HttpServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof String template ? template : "error";
    }
}
