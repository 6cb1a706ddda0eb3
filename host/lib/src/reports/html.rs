//! The parts that every page has. `maud` escapes all text that is not marked as markup.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

use super::Finding;
use crate::files::fault::one_line;
use crate::files::level::Level;
use crate::reports::picture::{Picture, Sight};
use crate::scoring::Trouble;

/// The largest picture of a view, in pixels.
const PHOTO: [usize; 2] = [320, 240];
/// A page has no scripts, and the browser is told to fetch nothing for it.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A whole page. `facts` go under its title.
pub fn document(kind: &str, title: &str, facts: &[(&str, String)], body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (one_line(title)) " · dollygrip " (kind) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.kind { "dollygrip " (kind) }
                    h1 { (one_line(title)) }
                    dl { @for (name, value) in facts { div { dt { (name) } dd { (one_line(value)) } } } }
                }
                main { (body) }
            }
        }
    };
    page.into_string()
}

/// A picture as a URL that holds it.
pub fn data_url(picture: &Picture) -> Result<String> {
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture.png()?)))
}

/// Draws views on all cores, each with its time under it.
pub fn photos<'a>(level: &Level, sights: impl IntoIterator<Item = &'a Sight>) -> Result<Vec<Markup>> {
    let sights: Vec<&Sight> = sights.into_iter().collect();
    let photo = |sight: &Sight| {
        let (picture, t) = (sight.draw(level, PHOTO[0], PHOTO[1]), sight.frame.t);
        Ok(html! {
            figure.photo {
                img src=(data_url(&picture)?) width=(picture.width) height=(picture.height)
                    alt=(format!("The view at {t:.2} s"));
                figcaption { (format!("{t:.2} s")) }
            }
        })
    };
    sights.into_par_iter().map(photo).collect()
}

/// The two pictures of each finding.
pub fn photo_pairs<'a>(level: &Level, findings: impl Iterator<Item = &'a Finding>) -> Result<Vec<Markup>> {
    let photos = photos(level, findings.flat_map(|finding| &finding.moments).map(|moment| &moment.sight))?;
    Ok(photos.chunks(2).map(|pair| html! { div.pair { @for photo in pair { (photo) } } }).collect())
}

/// Who is at fault, what usually mends it, and the command that opens the playground at that moment.
pub fn diagnosis(finding: &Finding, command: Option<&str>) -> Markup {
    let [culprit, remedy] = finding.diagnosis();
    html! {
        p { (finding.trouble.meaning()) " " (one_line(&culprit)) }
        p { b { "Try: " } (remedy) }
        @if let Some(command) = command { pre { (at_moment(command, finding.start_s)) } }
    }
}

/// A `dollygrip play` command, made to open at a time.
pub fn at_moment(command: &str, seconds: f64) -> String {
    format!("{command} --at={seconds:.3}")
}

/// A trouble's name on its colour, with a count if there is one.
pub fn badge(trouble: Trouble, count: Option<usize>) -> Markup {
    html! {
        span.badge style={ "background:" (trouble.colour()) } title=(trouble.meaning()) {
            (trouble.name()) @if let Some(count) = count { " × " (count) }
        }
    }
}

/// An entry of a legend.
pub fn key(colour: &str, text: &str) -> Markup {
    html! { span.key { i style={ "background:" (colour) } {} (one_line(text)) } }
}

/// A point, as `--spawn` takes it.
pub fn coordinates(point: glam::DVec3) -> String {
    point.to_array().map(|value| format!("{:.1}", (value * 10.0).round() / 10.0 + 0.0)).join(",")
}

/// The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is no less than `least`.
pub fn round_step(least: f64) -> f64 {
    let decade = 10f64.powf(least.max(1e-3).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|step| step * decade).find(|step| *step >= least).unwrap_or(10.0 * decade)
}

/// Without the noise that multiplying a step leaves.
pub fn short(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}
