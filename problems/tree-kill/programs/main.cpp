#include <iostream>
using namespace std;

int n, m, k, c;
long long board[20][20], seed[20][20];
int poisonEnd[20][20];  // 제초제가 남아 있는 마지막 해
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int ex[4] = {-1, -1, 1, 1};
int ey[4] = {-1, 1, -1, 1};

bool inRange(int x, int y) {
    return x >= 0 && x < n && y >= 0 && y < n;
}

bool hasTree(int x, int y) {
    return inRange(x, y) && board[x][y] > 0;
}

bool isFree(int x, int y, int year) {
    return inRange(x, y) && board[x][y] == 0 && poisonEnd[x][y] < year;
}

void grow() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (board[i][j] <= 0) continue;
            for (int d = 0; d < 4; d++)
                if (hasTree(i + dx[d], j + dy[d])) board[i][j]++;
        }
    }
}

// 번식은 동시에 일어나므로 따로 모았다가 더한다
void spread(int year) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (board[i][j] <= 0) continue;
            int cnt = 0;
            for (int d = 0; d < 4; d++)
                if (isFree(i + dx[d], j + dy[d], year)) cnt++;
            for (int d = 0; d < 4; d++)
                if (isFree(i + dx[d], j + dy[d], year)) seed[i + dx[d]][j + dy[d]] += board[i][j] / cnt;
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            board[i][j] += seed[i][j];
            seed[i][j] = 0;
        }
    }
}

long long countKill(int x, int y) {
    long long sum = board[x][y];
    for (int d = 0; d < 4; d++) {
        for (int s = 1; s <= k; s++) {
            int nx = x + ex[d] * s, ny = y + ey[d] * s;
            if (!hasTree(nx, ny)) break;
            sum += board[nx][ny];
        }
    }
    return sum;
}

void spray(int x, int y, int year) {
    board[x][y] = 0;
    poisonEnd[x][y] = year + c;
    for (int d = 0; d < 4; d++) {
        for (int s = 1; s <= k; s++) {
            int nx = x + ex[d] * s, ny = y + ey[d] * s;
            if (!inRange(nx, ny)) break;
            // 나무가 없는 칸도 그 칸까지는 뿌려진다
            poisonEnd[nx][ny] = year + c;
            if (board[nx][ny] <= 0) break;
            board[nx][ny] = 0;
        }
    }
}

int main() {
    cin >> n >> m >> k >> c;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];

    long long answer = 0;
    for (int year = 1; year <= m; year++) {
        grow();
        spread(year);

        long long best = 0;
        int bx = 0, by = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (board[i][j] <= 0) continue;
                long long killed = countKill(i, j);
                if (killed > best) {
                    best = killed;
                    bx = i;
                    by = j;
                }
            }
        }
        if (best == 0) break;
        answer += best;
        spray(bx, by, year);
    }
    cout << answer << "\n";
    return 0;
}
