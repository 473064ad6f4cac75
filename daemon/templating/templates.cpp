#include "daemon/templating/templates.hpp"

#include <mutex>
#include <unordered_map>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "daemon/templating/compiled_template.hpp"
#include "daemon/templating/embedded_files.hpp"
#include "daemon/templating/inline_styles.hpp"
#include "daemon/templating/setting_meanings.hpp"

namespace fieldpost {
namespace {

constexpr int max_include_depth = 8;
constexpr int max_include_count = 1'000;
constexpr std::size_t max_template_bytes = 1'000'000;
constexpr std::string_view templates_prefix = "templates/";

bool is_phrase_file(std::string_view path) { return path.starts_with("phrases/"); }
bool is_partial(std::string_view path) { return path.starts_with("parts/"); }

// Returns `text` with `echo_mark` at the start of each line after the first, so that user text is not parsed as an
// order.
std::string mark_continuation_lines(std::string text) {
  const std::string mark = std::string(echo_mark) + " ";
  for (std::size_t offset = text.find('\n'); offset != std::string::npos; offset = text.find('\n', offset + 1)) {
    if (text.compare(offset + 1, mark.size(), mark) != 0) text.insert(offset + 1, mark);
  }
  return text;
}

// An amendment is stored with its setting's key, which means nothing to a player.
Value add_setting_description(Value arguments) {
  const SettingDescription description = describe_setting(arguments["setting"].get_text());
  arguments.set("setting_name", description.name);
  arguments.set("setting_meaning", description.meaning);
  return arguments;
}

}  // namespace

class Templates::Impl {
 public:
  Impl(const Files& overrides, std::vector<Message> earlier_errors) : errors(std::move(earlier_errors)) {
    for (const auto& [path, text] : get_embedded_files()) {
      if (!path.starts_with(templates_prefix)) continue;
      const std::string_view name = path.substr(templates_prefix.size());
      if (!is_phrase_file(name)) files.emplace(name, text);
    }
    apply_overrides(overrides);
  }

  const CompiledTemplate& get_file_template(const std::string& path) {
    const std::lock_guard lock(cache_mutex_);
    const auto found = cache_.find(path);
    if (found != cache_.end()) return found->second;
    return cache_.try_emplace(path, compile_file(path)).first->second;
  }

  const CompiledTemplate& get_phrase_template(const std::string& key) {
    const std::lock_guard lock(cache_mutex_);
    const auto found = cache_.find(key);
    if (found != cache_.end()) return found->second;
    return cache_.try_emplace(key, get_phrase_text(key)).first->second;
  }

  std::string render_template(const CompiledTemplate& compiled_template, const Value& model,
                              const RenderContext& render_context) {
    return compiled_template.render_model(model, [&](const Value& tagged_value) {
      if (const Value* time = tagged_value.find("$time"))
        return format_time(Time(Duration(time->get_number())), render_context);
      const Value* key = tagged_value.find("$note");
      return key != nullptr ? render_message(key->get_text(), tagged_value["facts"], render_context) : std::string();
    });
  }

  std::string render_message(const std::string& key, const Value& arguments, const RenderContext& render_context) {
    const CompiledTemplate& phrase = get_phrase_template(key);
    std::string text = mark_continuation_lines(
        key == "amended" ? render_template(phrase, add_setting_description(arguments), render_context)
                         : render_template(phrase, arguments, render_context));
    const std::string clause = render_context.rules == nullptr ? "" : render_context.rules->find_clause(key, arguments);
    if (clause.empty()) return text;
    return render_template(get_phrase_template("cite"), {{"text", text}, {"clause", clause}}, render_context);
  }

  std::string format_time(Time time, const RenderContext& render_context) const {
    return cctz::format(get_phrase_text("time-format"_msg), time, render_context.zone);
  }

  Files files;
  std::vector<Message> errors;

 private:
  std::string get_phrase_text(const std::string& key) const {
    if (const auto override_entry = phrase_overrides_.find(key); override_entry != phrase_overrides_.end())
      return override_entry->second;
    const auto text = get_embedded_phrases().find(key);
    if (text == get_embedded_phrases().end())
      throw std::logic_error("templates/phrases has no phrase with the key " + key);
    return std::string(text->second);
  }

  // Runs `action`. If it throws `ValidationError`, records an error for `path` and returns false.
  template <class Action>
  bool try_load(const std::string& path, Action action) {
    try {
      action();
      return true;
    } catch (const ValidationError& validation_error) {
      const Diagnostic& diagnostic = validation_error.diagnostics.front();
      errors.push_back({"template-broken"_msg,
                        {{"file", path}, {"line", diagnostic.line}, {"why", make_message_argument(diagnostic.cause)}}});
      return false;
    }
  }

  void apply_overrides(const Files& overrides) {
    if (overrides.empty()) return;
    const Files default_files = files;
    std::vector<std::string> applied_paths;
    for (const auto& entry : overrides) {
      const std::string& path = entry.first;
      try_load(path, [&] {
        std::string text = decode_file(entry.second);
        std::erase(text, '\r');
        if (is_phrase_file(path)) return override_phrases(read_yaml(text));
        const bool is_mail = path.find('/') == std::string::npos && (path.ends_with(".txt") || path.ends_with(".html"));
        if (is_mail && !default_files.contains(path.substr(0, path.rfind('.')) + ".txt") &&
            !default_files.contains(path)) {
          reject_order("template-unknown-file"_msg, {{"near", find_closest(path, get_keys(default_files))}});
        }
        if (is_mail && trim(text).empty()) reject_order("template-empty"_msg);
        const CompiledTemplate syntax_check(text);
        files[path] = std::move(text);
        // Partials are validated first, so that an invalid one does not invalidate the files that use it.
        applied_paths.insert(is_partial(path) ? applied_paths.begin() : applied_paths.end(), path);
      });
    }
    for (auto path_iterator = applied_paths.begin(); path_iterator != applied_paths.end();) {
      if (try_load(*path_iterator, [&] { expand_partials(*path_iterator); })) {
        ++path_iterator;
        continue;
      }
      files.erase(*path_iterator);
      if (const auto default_file = default_files.find(*path_iterator); default_file != default_files.end())
        files.insert(*default_file);
      applied_paths.erase(path_iterator);
      path_iterator = applied_paths.begin();
    }
  }

  void override_phrases(const Value& overrides) {
    if (!overrides.has_kind(Value::Kind::map) && !overrides.has_kind(Value::Kind::null))
      reject_order("template-not-phrases"_msg);
    for (const auto& [key, phrase_text] : overrides.get_members()) {
      try {
        if (!get_embedded_phrases().contains(key)) reject_order("template-unknown-phrase"_msg, {{"key", key}});
        if (phrase_text.get_text().empty()) reject_order("template-not-phrases"_msg);
        const CompiledTemplate syntax_check(phrase_text.get_text());
      } catch (ValidationError& validation_error) {
        validation_error.diagnostics.front().line = phrase_text.line;
        throw;
      }
    }
    for (const auto& [key, phrase_text] : overrides.get_members()) phrase_overrides_[key] = phrase_text.get_text();
  }

  CompiledTemplate compile_file(const std::string& path) const {
    // history.txt is mailed as GAME-history.md, and keeps the name that games' overrides use.
    if (path.ends_with(".md") || path == "history.txt")
      return {expand_partials(path), CompiledTemplate::Escaping::markdown};
    if (!path.ends_with(".html")) return {expand_partials(path)};
    return {apply_inline_styles(expand_partials(path), files.at("parts/mail.css")), CompiledTemplate::Escaping::html};
  }

  std::string expand_partials(const std::string& path) const {
    int include_count = 0;
    return expand_partials(path, 0, include_count);
  }

  std::string expand_partials(const std::string& path, int depth, int& include_count) const {
    const auto found = files.find(path);
    if (found == files.end() || depth > max_include_depth || ++include_count > max_include_count)
      reject_order("template-include"_msg, {{"file", path}});
    std::string text = found->second;
    for (std::size_t tag_start = text.find("{{>"); tag_start != std::string::npos;
         tag_start = text.find("{{>", tag_start)) {
      std::size_t tag_end = text.find("}}", tag_start);
      if (tag_end == std::string::npos) reject_order("template-include"_msg, {{"file", path}});
      const std::string partial = expand_partials(
          std::string(trim(text.substr(tag_start + 3, tag_end - tag_start - 3))), depth + 1, include_count);
      tag_end += text.compare(tag_end + 2, 1, "\n") == 0 ? 3 : 2;
      text.replace(tag_start, tag_end - tag_start, partial);
      if (text.size() > max_template_bytes) reject_order("template-include"_msg, {{"file", path}});
    }
    return text;
  }

  std::map<std::string, std::string> phrase_overrides_;
  std::mutex cache_mutex_;
  std::unordered_map<std::string, CompiledTemplate> cache_;
};

Templates::Templates(const Files& overrides, std::vector<Message> earlier_errors)
    : impl_(std::make_unique<Impl>(overrides, std::move(earlier_errors))) {}

Templates::~Templates() = default;

std::shared_ptr<const Templates> Templates::get_default() {
  static const auto templates = std::make_shared<const Templates>(Files());
  return templates;
}

const std::vector<Message>& Templates::get_errors() const { return impl_->errors; }

bool Templates::has_file(const std::string& file) const { return impl_->files.contains(file); }

std::string Templates::render_file(const std::string& file, const Value& model,
                                   const RenderContext& render_context) const {
  try {
    return impl_->render_template(impl_->get_file_template(file), model, render_context);
  } catch (const ValidationError&) {
    // Overrides that are each valid can still exceed a limit together, and the mail must be sent.
    if (this == get_default().get()) throw;
    return get_default()->render_file(file, model, render_context);
  }
}

std::string Templates::render_text(const std::string& text, const Value& model) const {
  return impl_->render_template({text, CompiledTemplate::Escaping::markdown}, model, {});
}

std::string Templates::render_message(const Message& message, const RenderContext& render_context) const {
  return impl_->render_message(message.key, message.arguments, render_context);
}

std::string Templates::format_time(Time time, const RenderContext& render_context) const {
  return impl_->format_time(time, render_context);
}

}  // namespace fieldpost
