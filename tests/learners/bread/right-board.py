from collections import deque

n, m = map(int, input().split())
# 0 빈 칸, 1 베이스캠프, 2 못 지나가는 칸
town = [list(map(int, input().split())) for _ in range(n)]
waiting = []
for _ in range(m):
    a, b = map(int, input().split())
    waiting.append((a - 1, b - 1))
# board: town marked==2


def around(pos):
    x, y = pos
    result = []
    for nx, ny in [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]:
        if 0 <= nx < n and 0 <= ny < n and town[nx][ny] != 2:
            result.append((nx, ny))
    return result


def first_step(start, goal):
    # 첫 걸음을 같이 들고 다니는 BFS
    q = deque()
    seen = {start}
    for p in around(start):
        q.append((p, p))
        seen.add(p)
    while q:
        now, first = q.popleft()
        if now == goal:
            return first
        for p in around(now):
            if p not in seen:
                seen.add(p)
                q.append((p, first))


def find_camp(goal):
    level = [goal]
    seen = {goal}
    while level:
        camps = [(x, y) for x, y in level if town[x][y] == 1]
        if camps:
            return min(camps)
        nxt = []
        for now in level:
            for p in around(now):
                if p not in seen:
                    seen.add(p)
                    nxt.append(p)
        level = nxt


people = []
minute = 0
while people or waiting:
    minute += 1
    moved = []
    for pos, goal in people:
        moved.append((first_step(pos, goal), goal))

    people = []
    for pos, goal in moved:
        if pos == goal:
            town[pos[0]][pos[1]] = 2
        else:
            people.append((pos, goal))
    # board: town steps=2

    if waiting:
        goal = waiting.pop(0)
        x, y = find_camp(goal)
        town[x][y] = 2
        people.append(((x, y), goal))
        # board: town

print(minute)
