package dev.gavel.site.platform.web;

import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;

/**
 * Asks Spring for a link's version only if it leads to a library. To find one, Spring searches every jar for a file of
 * that name, and would do so for each link of each page.
 */
final class PageLinkBuilder extends StandardLinkBuilder {
    @Override
    protected String processLink(IExpressionContext context, String link) {
        return link.contains("/webjars/") ? super.processLink(context, link) : link;
    }
}
