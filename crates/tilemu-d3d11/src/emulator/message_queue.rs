//! The state behind `ID3D11InfoQueue`: stored messages, the two stacks of filters, and what to break on.

use std::collections::VecDeque;

/// `D3D11_INFO_QUEUE_DEFAULT_MESSAGE_COUNT_LIMIT`.
const DEFAULT_LIMIT: u64 = 1024;

/// A `D3D11_MESSAGE`, with Direct3D's numbers.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub category: i32,
    pub severity: i32,
    pub id: i32,
    pub text: String,
}

/// A `D3D11_INFO_QUEUE_FILTER_DESC`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Criteria {
    pub categories: Vec<i32>,
    pub severities: Vec<i32>,
    pub ids: Vec<i32>,
}

impl Criteria {
    fn lists_with(&self, message: &Message) -> [(&[i32], i32); 3] {
        [(&self.categories, message.category), (&self.severities, message.severity), (&self.ids, message.id)]
    }

    fn names(&self, message: &Message) -> bool {
        self.lists_with(message).iter().any(|(list, value)| list.contains(value))
    }

    fn extend(&mut self, more: Self) {
        self.categories.extend(more.categories);
        self.severities.extend(more.severities);
        self.ids.extend(more.ids);
    }
}

/// A message passes if it is on every allow list that has entries, and on no deny list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub allow: Criteria,
    pub deny: Criteria,
}

/// Only the filter on top counts. An empty stack passes everything.
#[derive(Debug)]
pub(crate) struct FilterStack(pub Vec<Filter>);

impl FilterStack {
    pub fn top(&self) -> Filter {
        self.0.last().cloned().unwrap_or_default()
    }

    pub fn add_entries(&mut self, entries: Filter) {
        let mut top = self.0.pop().unwrap_or_default();
        top.allow.extend(entries.allow);
        top.deny.extend(entries.deny);
        self.0.push(top);
    }

    pub fn clear_top(&mut self) {
        self.0.last_mut().map(std::mem::take);
    }

    fn passes(&self, message: &Message) -> bool {
        self.0.last().is_none_or(|Filter { allow, deny }| {
            allow.lists_with(message).iter().all(|(list, value)| list.is_empty() || list.contains(value))
                && !deny.names(message)
        })
    }
}

#[derive(Debug)]
pub(crate) struct MessageQueue {
    messages: VecDeque<Message>,
    limit: u64,
    pub storage_filters: FilterStack,
    pub retrieval_filters: FilterStack,
    pub breaks_on: Criteria,
    /// Whether nothing goes to the debugger's output.
    pub is_muted: bool,
    pub allowed: u64,
    pub denied: u64,
    pub discarded: u64,
}

impl Default for MessageQueue {
    fn default() -> Self {
        Self {
            messages: VecDeque::new(),
            limit: DEFAULT_LIMIT,
            storage_filters: FilterStack(vec![Filter::default()]),
            retrieval_filters: FilterStack(vec![Filter::default()]),
            breaks_on: Criteria::default(),
            is_muted: false,
            allowed: 0,
            denied: 0,
            discarded: 0,
        }
    }
}

/// What is left to do about a message, once the queue is unlocked.
#[derive(Clone, Copy)]
pub(super) struct Attention {
    pub shows: bool,
    pub breaks: bool,
}

impl MessageQueue {
    pub(super) fn add(&mut self, message: &Message) -> Attention {
        let passes = self.storage_filters.passes(message);
        if passes {
            self.allowed += 1;
            self.messages.push_back(message.clone());
            self.set_limit(self.limit);
        } else {
            self.denied += 1;
        }
        Attention { shows: passes && !self.is_muted, breaks: passes && self.breaks_on.names(message) }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Past the limit, the oldest messages go.
    pub fn set_limit(&mut self, limit: u64) {
        let excess = self.stored().saturating_sub(limit);
        self.messages.drain(..excess as usize);
        self.discarded += excess;
        self.limit = limit;
    }

    pub fn stored(&self) -> u64 {
        self.messages.len() as u64
    }

    /// The messages that pass the retrieval filter, oldest first.
    pub fn retrievable(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| self.retrieval_filters.passes(message))
    }

    pub fn retrieve(&self, index: usize) -> Option<Message> {
        self.retrievable().nth(index).cloned()
    }

    pub fn clear(&mut self) {
        self.messages.clear();
    }
}
