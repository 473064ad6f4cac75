#pragma once

// A reading's score is the sum of the evidence for it and against it. Chat scores 0.
namespace fieldpost::free_text::score {

inline constexpr int declared_verb = 14;
inline constexpr int verb = 12;  // a synonym
inline constexpr int weak_verb = 7;
inline constexpr int misspelt_verb = 6;
inline constexpr int repeated_verb = 1;
inline constexpr int implied_verb = 4;
inline constexpr int inherited_verb = 5;  // from the previous order on the line
inline constexpr int expected_verb = 2;   // the sender has been asked for it
inline constexpr int extra_word = 2;      // for each word of a phrase after its first

inline constexpr int name = 9;
inline constexpr int partial_name = 8;
inline constexpr int inexact_name = 5;
inline constexpr int pronoun = 4;
inline constexpr int number = 5;
inline constexpr int choice = 7;
inline constexpr int new_name = 3;
inline constexpr int dates = 6;
inline constexpr int prose = 9;    // prefers one reading to another, but is no evidence of an order
inline constexpr int keyword = 4;  // beside its value
inline constexpr int related_name = 3;

inline constexpr int order = -4;  // for each order on a line
inline constexpr int unknown_word = -2;
inline constexpr int unknown_value = -5;
inline constexpr int unrelated_name = -5;
inline constexpr int unrelated_player = -2;
inline constexpr int missing_keyword = -3;
inline constexpr int misplaced_value = -4;
inline constexpr int missing_field = -6;
inline constexpr int missing_reason = -3;
inline constexpr int max_missing_fields = 2;  // further ones cost nothing
inline constexpr int guessed_field = -2;
inline constexpr int rejected = -7;                 // by the rules
inline constexpr int doubtful_extra_order = -4;     // after another order on the line
inline constexpr int rejected_without_fields = -8;  // added to `rejected`
inline constexpr int repeated_order = -8;

// Readings whose scores differ by less than this are both offered.
inline constexpr int ambiguity_margin = 2;

}  // namespace fieldpost::free_text::score
