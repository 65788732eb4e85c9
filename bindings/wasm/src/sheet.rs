//! The call of the worksheet screen.

use make24::api::Choice;
use make24::text::{read_share, read_worksheet_game};
use make24::worksheet::{self, Layout, Paper, WorksheetOptions};

use crate::request::Request;
use crate::{OrRefuse, Reply, reply};

/// The document, as a JSON string.
pub(crate) fn worksheet(request: &Request) -> Reply {
    let (mut options, lang) = (WorksheetOptions::default(), request.lang());
    if let Some(name) = &request.layout {
        options.layout = Layout::from_name(name).or_refuse(lang)?;
    }
    if let Some(name) = &request.paper {
        options.paper = Paper::from_name(name).or_refuse(lang)?;
    }
    if let Some(text) = &request.n {
        options.count = Some(request.whole(text, "number of questions", "题数")?);
    }
    if let Some(text) = &request.copies {
        options.copies = request.whole(text, "number of copies", "份数")?;
    }
    options.title = request.title.clone();
    options.deal = request.deal_options()?;
    options.deal.rate = request.rate;
    if let Some(text) = &request.unsolvable {
        let refusal = || request.unknown("share from 0 to 1", "无解题比例", text);
        options.deal.unsolvable = read_share(text).ok_or_else(refusal)?;
    }
    let game = read_worksheet_game(&request.flags, &mut options).or_refuse(lang)?;
    reply(&worksheet::worksheet(&game, &options, lang, &request.budget()).or_refuse(lang)?)
}
